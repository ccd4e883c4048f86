format: 1
version: "20261023"
targets:
  tflite-micro:
    description: TensorFlow Lite Micro, with its reference kernels and every operator registered
    dtypes: [fp32]
    quantised: [int8, int16]
toolchain: TFLite Micro
reads: [tflite]
device: microcontroller
evidence: measured
sources:
  measured: by running one-operator models in TFLite Micro 20261023
  documented: in TFLite Micro's kernel sources of August 2026

absent:
  standard: unsupported
  custom: unsupported
  flex: unsupported

operator_limits:
  - id: tensor-types
    require: {operands.dtype: {not_in: [string, variant, int2, uint4]}}
    else: unsupported
    why: TFLite Micro cannot allocate tensors of this type.
  - id: empty-output
    unless: {outputs.rank: 1}
    require: {outputs.dims: {min: 1}}
    else: unsupported
    why: TFLite Micro takes an empty output for a dynamic tensor, and refuses it.
  - id: rank-above-six
    require: {operands.rank: {max: 6}}
    else: unknown
    why: Shapes hold six dimensions; beyond that some kernels run and some crash.
    evidence: documented

operators:
  # One input
  CEIL: &float
    limits: [{id: types, require: {in0.dtype: fp32}, else: unsupported}]
  COS: *float
  EXP: *float
  FLOOR: *float
  L2_POOL_2D: *float
  LOG: *float
  NEG: *float
  ROUND: *float
  SIN: *float
  SQRT: *float
  SQUARE: *float
  ELU: &float_int8
    limits:
      - &types_float_int8 {id: types, require: {in0.dtype: [fp32, int8]}, else: unsupported}
  HARD_SWISH: *float_int8
  LOG_SOFTMAX: *float_int8
  ABS: &float_int8_int16
    limits:
      - &types_float_int8_int16 {id: types, require: {in0.dtype: [fp32, int8, int16]}, else: unsupported}
  LEAKY_RELU: *float_int8_int16
  RELU: *float_int8_int16
  RELU6: *float_int8_int16
  RSQRT: *float_int8_int16
  TANH: *float_int8_int16
  LOGISTIC:
    limits:
      - *types_float_int8_int16
      - {id: zero-point, when: {out0.dtype: int8}, require: {out0.zero_point: -128}, else: unsupported}
  SOFTMAX:
    limits:
      - *types_float_int8_int16
      - {id: float-output, when: {in0.dtype: fp32}, require: {out0.dtype: fp32}, else: unsupported}
      - {id: int8-output, when: {in0.dtype: int8}, require: {out0.dtype: [int8, int16]}, else: unsupported}
      - {id: int16-output, when: {in0.dtype: int16}, require: {out0.dtype: int16}, else: unsupported}
      - id: output-range
        when: {out0.dtype: int8}
        require: {out0.scale: 0.00390625, out0.zero_point: -128}
        else: unsupported
  L2_NORMALIZATION:
    limits:
      - *types_float_int8
      - &rank_4 {id: rank, require: {in0.rank: {max: 4}}, else: unsupported}
      - &no_activation {id: activation, require: {attr.fused_activation_function: NONE}, else: unsupported}
  ZEROS_LIKE:
    limits: [{id: types, require: {in0.dtype: [fp32, int8, int32, int64]}, else: unsupported}]
  LOGICAL_NOT:
    limits: [&types_bool {id: types, require: {in0.dtype: bool}, else: unsupported}]

  # Two or more inputs
  ADD: &add
    limits:
      - &types_to_int32 {id: types, require: {in0.dtype: [fp32, int8, int16, int32]}, else: unsupported}
      - id: plain-integers
        when: {in0.dtype: [int8, int16]}
        require: {in0.quantisation: {not_in: [none]}}
        else: unsupported
      - &plain_int32 {id: quantised-int32, when: {in0.dtype: int32}, require: {in0.quantisation: none}, else: unsupported}
  SUB: *add
  MUL:
    limits:
      - *types_to_int32
      - {id: zero-point, when: {in0.dtype: int16}, require: {operands.zero_point: 0}, else: unsupported}
  DIV:
    limits:
      - {id: types, require: {in0.dtype: [fp32, int8, int32]}, else: unsupported}
      - *plain_int32
  FLOOR_DIV: *float
  FLOOR_MOD: *float
  MAXIMUM: &up_to_int64
    limits: [{id: types, require: {in0.dtype: [fp32, int8, int16, int32, int64]}, else: unsupported}]
  MINIMUM: *up_to_int64
  SQUARED_DIFFERENCE: &up_to_int32
    limits: [*types_to_int32]
  ADD_N: *float_int8
  PRELU:
    limits:
      - *types_float_int8_int16
      - {id: slope-type, when: {in0.dtype: [int8, int16]}, require: {in1.dtype: int8}, else: unsupported}
      - {id: rank, when: {in0.dtype: fp32}, require: {in0.rank: {max: 4}}, else: unsupported}
  EQUAL: &equality
    limits: [{id: types, require: {in0.dtype: [fp32, int8, int32, int64, bool]}, else: unsupported}]
  NOT_EQUAL: *equality
  LESS: &ordering
    limits: [{id: types, require: {in0.dtype: [fp32, int8, int32, int64]}, else: unsupported}]
  LESS_EQUAL: *ordering
  GREATER_EQUAL: *ordering
  GREATER:
    limits:
      - {id: types, require: {in0.dtype: [fp32, int8, int16, int32, int64]}, else: unsupported}
      - id: int16-result
        require: {in0.dtype: {not_in: [int16]}}
        else: warning
        why: With int16 inputs GREATER runs without an error, but every answer is false.
  LOGICAL_AND: native
  LOGICAL_OR: native
  SELECT_V2:
    limits: [{id: types, require: {in1.dtype: [fp32, int8, int16]}, else: unsupported}]

  # Reductions
  MEAN: &mean
    limits:
      - *types_float_int8_int16
      - &int32_in1 {id: index-type, require: {in1.dtype: int32}, else: unsupported}
  SUM: *mean
  REDUCE_MAX: &extreme
    limits:
      - *types_float_int8
      - *int32_in1
      - &same_scale {id: rescaling, when: {in0.dtype: int8}, require: {keeps_scale: true}, else: unsupported}
  REDUCE_MIN: *extreme
  REDUCE_ALL:
    limits: [*types_bool, *int32_in1]
  CUMSUM: &indexed
    limits: [*types_float_int8, *int32_in1]
  ARG_MAX: &arg
    limits:
      - *types_float_int8
      - *int32_in1
      - &int32_output
        id: output-type
        require: {out0.dtype: int32}
        else: unsupported
        fix: Ask for an int32 result in the source model, with output_type=tf.int32 or out_type=tf.int32.
  ARG_MIN: *arg

  # Shapes and data movement
  RESHAPE:
    limits:
      - id: stored-shape
        require: {growth: 1}
        else: unsupported
        why: TFLite Micro never resizes a tensor, and the shape stored for this output is only a placeholder.
        fix: Convert the model with fixed input shapes.
  SQUEEZE: native
  SHAPE:
    limits: [*int32_output]
  EXPAND_DIMS:
    limits:
      - *types_float_int8_int16
      - *int32_in1
      - &constant_in1 {id: constant-operand, require: {in1.const: true}, else: unsupported}
  TRANSPOSE:
    limits:
      - *types_float_int8_int16
      - &rank_5 {id: rank, require: {in0.rank: {max: 5}}, else: unsupported}
      - *constant_in1
      - {id: negative-axis, require: {in1.value: {min: 0}}, else: unsupported}
  CONCATENATION:
    limits:
      - {id: types, require: {in0.dtype: [fp32, int8, int16, int32, int64, bool]}, else: unsupported}
      - &rank_6 {id: rank, require: {in0.rank: {max: 6}}, else: unsupported}
      - id: input-count
        require: {inputs.count: {max: 10}}
        else: unsupported
        fix: Join the tensors in two steps.
      - *no_activation
      - *same_scale
  PACK: *up_to_int64
  UNPACK: *up_to_int32
  SPLIT:
    limits:
      - {id: types, require: {in1.dtype: [fp32, int8, int16, int32]}, else: unsupported}
      - &constant_in0 {id: constant-operand, require: {in0.const: true}, else: unsupported}
  SPLIT_V:
    limits:
      - *types_to_int32
      - {id: constant-operand, require: {in2.const: true}, else: unsupported}
  SLICE:
    limits:
      - &types_sliced {id: types, require: {in0.dtype: [fp32, int8, int16, int32, bool]}, else: unsupported}
      - *rank_5
  STRIDED_SLICE:
    limits:
      - *types_sliced
      - *rank_4
      - *int32_in1
      - {id: constant-operand, require: {in1.const: true, in2.const: true, in3.const: true}, else: unsupported}
      - {id: masks, require: {attr.new_axis_mask: 0, attr.offset: false}, else: unsupported}
      - id: ellipsis
        require: {attr.ellipsis_mask: 0}
        else: unknown
        why: The kernel ignores an ellipsis, so it runs only if the slice comes out the same without it.
  PAD: &pad
    limits: [*types_to_int32, *rank_5, *int32_in1, *constant_in1]
  PADV2: *pad
  MIRROR_PAD: *float_int8
  GATHER: *indexed
  GATHER_ND:
    limits:
      - *types_float_int8
      - *int32_in1
      - {id: index-depth, require: {in1.dim-1: {max: 5}}, else: unsupported}
  EMBEDDING_LOOKUP:
    limits:
      - {id: types, require: {in0.dtype: int32, in1.dtype: [fp32, int8]}, else: unsupported}
      - id: per-channel-result
        when: {out0.dtype: fp32}
        require: {in1.quantisation: {not_in: [per-channel]}}
        else: warning
        why: A table that is quantised per channel runs without an error, but gives wrong values.
  FILL:
    limits:
      - {id: types, require: {in1.dtype: [fp32, int8, int32]}, else: unsupported}
      - *constant_in0
  BROADCAST_TO:
    limits:
      - {id: rank, require: {out0.rank: {max: 5}}, else: unsupported}
      - *constant_in1
  BROADCAST_ARGS: native
  REVERSE_V2:
    limits:
      - {id: types, require: {in0.dtype: [fp32, int8, uint8, int16, int32, int64, bool]}, else: unsupported}
      - *rank_6
      - *int32_in1
      - id: several-axes
        require: {in1.elements: 1}
        else: unknown
        why: Several axes can be reversed only if they are next to each other.
  DYNAMIC_UPDATE_SLICE:
    limits: [*types_to_int32, *rank_6]
  DEPTH_TO_SPACE: *float_int8
  SPACE_TO_DEPTH: *float_int8
  BATCH_TO_SPACE_ND: &batch_space
    limits: [*types_float_int8, *rank_4]
  SPACE_TO_BATCH_ND: *batch_space
  RESIZE_BILINEAR:
    limits:
      - *types_float_int8
      - *constant_in1
      - {id: rank, require: {in0.rank: 4}, else: unsupported}
      - {id: corners, when: {attr.align_corners: true}, require: {attr.half_pixel_centers: false}, else: unsupported}
  RESIZE_NEAREST_NEIGHBOR:
    limits: [*types_float_int8_int16, *constant_in1]

  # Conversions
  CAST:
    limits: [{id: types, require: {operands.dtype: [fp32, int8, int16, int32, uint32, bool]}, else: unsupported}]
  QUANTIZE:
    limits:
      - {id: types, require: {in0.dtype: [fp32, int8, uint8, int16, int32]}, else: unsupported}
      - id: from-float
        when: {in0.dtype: [fp32, int32]}
        require: {out0.dtype: [int8, int16]}
        else: unsupported
      - {id: from-int8, when: {in0.dtype: int8}, require: {out0.dtype: [int8, uint8, int16, int32]}, else: unsupported}
      - {id: from-uint8, when: {in0.dtype: uint8}, require: {out0.dtype: int8}, else: unsupported}
      - {id: from-int16, when: {in0.dtype: int16}, require: {out0.dtype: [int8, int16, int32]}, else: unsupported}
      - {id: per-channel, require: {out0.quantisation: per-tensor}, else: unsupported}
  DEQUANTIZE:
    limits:
      - id: fp16-weights
        require: {in0.dtype: {not_in: [fp16]}}
        else: unsupported
        why: TFLite Micro cannot read fp16 weights.
        fix: Convert the model again without fp16 quantisation, as fp32 or fully int8.
      - {id: types, require: {in0.dtype: [int8, uint8, int16], out0.dtype: fp32}, else: unsupported}
      - id: per-channel-result
        require: {in0.quantisation: {not_in: [per-channel]}}
        else: warning
        why: DEQUANTIZE runs without an error, but uses the first channel's scale for all of them.

  # Layers with weights
  CONV_2D:
    limits:
      - &types_layer
        id: types
        require: {in0.dtype: [fp32, int8, int16]}
        else: unsupported
        fix: &full_integer Convert the model again with full-integer int8 quantisation, or with none.
      - &hybrid
        id: hybrid
        when: {in0.dtype: fp32}
        require: {in1.dtype: fp32}
        else: unsupported
        why: TFLite Micro has no hybrid kernels, which mix float activations with quantised weights.
        fix: *full_integer
      - &int8_weights {id: int8-weights, when: {in0.dtype: int8}, require: {in1.dtype: [int8, int4]}, else: unsupported}
      - &int16_weights {id: int16-weights, when: {in0.dtype: int16}, require: {in1.dtype: int8}, else: unsupported}
      - &int8_output {id: output-type, when: {in0.dtype: int8}, require: {out0.dtype: int8}, else: unsupported}
      - {id: bias-type, when: {in0.dtype: int16}, require: {in2.dtype: [int32, int64]}, else: unsupported}
  DEPTHWISE_CONV_2D:
    limits: [*types_layer, *hybrid, *int8_weights, *int16_weights]
  FULLY_CONNECTED:
    limits:
      - *types_layer
      - *hybrid
      - *int8_weights
      - *int16_weights
      - *int8_output
      - {id: int4-per-channel, when: {in1.dtype: int4}, require: {in1.quantisation: per-tensor}, else: unsupported}
  TRANSPOSE_CONV:
    limits:
      - {id: types, require: {in2.dtype: [fp32, int8, int16]}, else: unsupported, fix: *full_integer}
      - {id: hybrid, when: {in2.dtype: fp32}, require: {in1.dtype: fp32}, else: unsupported, fix: *full_integer}
      - {id: int8-weights, when: {in2.dtype: int8}, require: {in1.dtype: int8, out0.dtype: int8}, else: unsupported}
      - id: int16-weights
        when: {in2.dtype: int16}
        unless: {in1.dtype: int16, in1.quantisation: per-tensor}
        require: {in1.dtype: int8}
        else: unsupported
      - id: int32-bias-result
        when: {in2.dtype: int16}
        require: {in3.dtype: {not_in: [int32]}}
        else: warning
        why: With int16 activations an int32 bias runs without an error, but gives wrong values.
  BATCH_MATMUL:
    limits:
      - *types_layer
      - {id: mixed-types, require: {same_type: true}, else: unsupported}
      - {id: output-type, require: {out0.dtype: [fp32, int8, int16]}, else: unsupported}
      - {id: rank, require: {inputs.rank: {max: 5}}, else: unsupported}
  SVDF:
    limits:
      - *types_float_int8
      - *hybrid
      - {id: int8-weights, when: {in0.dtype: int8}, require: {in1.dtype: int8}, else: unsupported}
  UNIDIRECTIONAL_SEQUENCE_LSTM:
    limits:
      - *types_layer
      - {id: weights, when: {in0.dtype: [int8, int16]}, require: {in2.dtype: int8}, else: unsupported}
      - id: plain-cell
        require: {in1.present: true, in10.present: false, in16.present: false, in21.present: false, input_slots: 24}
        else: unsupported
        why: Only the plain LSTM cell runs, with an input gate and no peepholes, projection or layer norm.
      - id: hybrid-result
        when: {in0.dtype: fp32}
        require: {in2.dtype: fp32}
        else: warning
        why: A hybrid LSTM is not refused, but its results are wrong.
        fix: *full_integer
  AVERAGE_POOL_2D: &pool
    limits: [*types_float_int8_int16, *same_scale]
  MAX_POOL_2D: *pool

  # Control flow and state
  IF: native
  WHILE: native
  CALL_ONCE: native
  VAR_HANDLE: native
  ASSIGN_VARIABLE: native
  READ_VARIABLE: native

  # Custom operators that come with TFLite Micro. Only the first one's types are measured.
  custom::TFLite_Detection_PostProcess:
    limits: [{id: types, require: {inputs.dtype: fp32}, else: unsupported}]
  custom::CIRCULAR_BUFFER: native
  custom::TFLM_DECODE: native
  custom::SignalDelay: native
  custom::SignalEnergy: native
  custom::SignalFftAutoScale: native
  custom::SignalFilterBank: native
  custom::SignalFilterBankLog: native
  custom::SignalFilterBankSpectralSubtraction: native
  custom::SignalFilterBankSquareRoot: native
  custom::SignalFramer: native
  custom::SignalIrfft: native
  custom::SignalOverlapAdd: native
  custom::SignalPCAN: native
  custom::SignalRfft: native
  custom::SignalStacker: native
  custom::SignalWindow: native
  custom::ethos-u:
    placement: unsupported
    why: Vela compiled this model for an Ethos-U, whose operator only Ethos-U builds of TFLite Micro have.
    fix: Check the model as it was before Vela.
