format: 1
version: "2.3.2"
targets:
  rk3588-npu:
    chip: rk3588
    description: The NPU of the Rockchip RK3588 and RK3588S
    dtypes: [fp16, int8]
    quantised: [int8]
toolchain: rknn-toolkit2
reads: [onnx]
device: NPU
fallback_device: CPU
evidence: measured
sources:
  measured: by compiling probes with rknn-toolkit2 2.3.2
  documented: in Rockchip's operator list for 2.3.2

folds: [branches, constants, dead-code, no-ops, qdq, shapes]

patterns:
  gelu:
    becomes: fused::GELU
    when: {attr.scaling: Div, attr.exact: true, attr.form: ["(x*(erf+1))*0.5", "(x*0.5)*(erf+1)"]}
  layer-norm: {becomes: LayerNormalization, when: {attr.divides: Div}}
  rms-norm: {becomes: fused::RMSNorm, when: {attr.divides: 1/s}}
  l2-norm: {becomes: LpNormalization, when: {attr.guard: {not_in: [Clip]}}}
  silu: {becomes: fused::SiLU}
  hard-swish: {becomes: HardSwish}
  mish: {becomes: fused::Mish}
  attention: {becomes: fused::Attention}
  softmax: {becomes: Softmax}
  clamp: {becomes: Clip, when: {attr.first: Min}}
  focus: {becomes: fused::Focus, when: {attr.order: rows-first}}
  dfl-head: {becomes: fused::DFL, when: {quantised: false, attr.source: [Concat, Slice, Split]}}
  pad-conv: {becomes: Conv, when: {attr.had_pads: false}}
  conv-batchnorm: {becomes: Conv}

model_limits:
  - {id: opset, require: {opset: {max: 19}}, else: unsupported}
  - {id: fixed-inputs, require: {inputs.static: true}, else: unsupported}
  - id: input-types
    require: {inputs.dtype: {not_in: [int16, uint16, uint32, bf16, string]}}
    else: unsupported

operator_limits:
  - id: int64
    when: {op: {not_in: [Cast, Flatten, Reshape, Squeeze, Unsqueeze]}}
    require: {in0.dtype: {not_in: [int64]}}
    else: fallback
    why: The NPU does not compute with int64.
    fix: Do the index arithmetic in the application, and pass its result in.
  - id: int32
    when: {op: [Clip, Concat, Div, Gather, Mul, Neg, ReduceSum, Slice, Transpose]}
    require: {in0.dtype: {not_in: [int32]}}
    else: fallback

absent:
  custom:
    placement: unsupported
    fix: Export the model with standard operators, or register the operator with RKNN's custom operator API.

operators:
  fused::Attention: native
  fused::Focus: native
  fused::GELU: native
  fused::Mish: native
  fused::RMSNorm: native
  fused::SiLU: native
  fused::DFL:
    limits:
      - {id: anchors, require: {in0.dim3: {max: 16384}}, else: fallback}
    inserts:
      - id: box-transpose
        layer: Transpose
        when: {in0.dim3: {min: 8193}, attr.result_is_sliced: true, attr.source: [Concat, Slice]}
        why: With over 8192 anchors, the compiler adds a Transpose after this box decoder, which runs on the CPU.
        fix: Use an input of at most 608x608, or cut the model before the decoder and decode in the application.

  # Arithmetic
  Abs:
    limits: [{id: types, require: {in0.dtype: {not_in: [int32, int64]}}, else: unsupported}]
  Add: &arithmetic
    limits:
      - id: rank-5-batch
        when: {out0.rank: {min: 5}, out0.dim0: {min: 2}}
        unless: {same_shape: true}
        require: {inputs.elements: 1}
        else: unknown
        why: Above rank 4 and with a first dimension above 1, some broadcasts run on the CPU.
  Sub: *arithmetic
  Mul: *arithmetic
  Div:
    limits:
      - {id: constant-numerator, require: {in0.const: false}, else: fallback}
      - {id: int8-divisor, when: {dtype: int8}, require: {in1.const: true}, else: fallback}
  Sqrt:
    limits:
      - &float_build {id: int8, require: {dtype: fp16}, else: fallback}
      - {id: rank, require: {in0.rank: {max: 4}}, else: fallback}
  Pow:
    limits:
      - {id: variable-exponent, require: {in1.const: true}, else: fallback}
      - {id: exponent, require: {in1.value: [1, 2, 3, 0.5, -0.5]}, else: fallback}
      - {id: int8-root, when: {dtype: int8}, require: {in1.value: [1, 2, 3]}, else: fallback}
  Max:
    limits:
      - id: rank
        require: {inputs.rank: {min: 4}}
        else: fallback
        fix: Use Clip or Relu for a constant bound, or give both operands four dimensions.
      - {id: rank-5-batch, when: {out0.rank: {min: 5}}, require: {out0.dim0: 1}, else: fallback}
  Min:
    placement: unsupported
    why: &no_kernel The model builds, but the board has no kernel for this operator and fails to load it.
    fix: Use Clip for a constant bound, or -Max(-a, -b).
  Cast:
    limits:
      - {id: to-integer, require: {out0.dtype: {not_in: [int32, int64, bool]}}, else: fallback}
      - {id: from-int64, require: {in0.dtype: {not_in: [int64]}}, else: fallback}
      - {id: from-int32, when: {dtype: int8}, require: {in0.dtype: {not_in: [int32]}}, else: fallback}
      - id: uint8
        require: {operands.dtype: {not_in: [uint8]}}
        else: unknown
        why: The compiler crashed on each probe that casts to or from uint8.
  Clip: native
  CumSum:
    limits: [{id: integers, require: {in0.dtype: {not_in: [int32, int64]}}, else: unsupported, why: *no_kernel}]
  Neg: native
  Sum:
    limits: [{id: one-input, require: {inputs.count: {min: 2}}, else: fallback}]
  Where:
    limits: [{id: int64-values, require: {in1.dtype: {not_in: [int64]}}, else: fallback}]

  # Activations
  Elu: native
  HardSigmoid: native
  HardSwish: native
  LeakyRelu: native
  PRelu:
    limits: [{id: variable-slope, require: {in1.const: true}, else: unknown}]
  Relu: native
  Sigmoid: native
  Softplus: native
  Tanh: native
  ThresholdedRelu: native
  Erf:
    placement: fallback
    fix: >-
      In a GELU it stays on the NPU if the operands come in one of the orders that the compiler knows, such as
      (x * (Erf(x / sqrt 2) + 1)) * 0.5, which PyTorch's TorchScript exporter writes. The tanh form stays too.
  Softmax:
    limits:
      - {id: last-axis, when: {axis.from_end: -1}, require: {axis.size: {max: 8192}}, else: fallback}
      - {id: last-axis-area, when: {axis: 3, in0.rank: 4}, require: {area: {max: 65536}}, else: fallback}
      - {id: width, when: {axis: 1, in0.rank: [3, 4]}, require: {in0.dim-1: {max: 16384}}, else: fallback}
      - id: other-axes
        when: {axis: {min: 2}, axis.from_end: {max: -2}}
        require: {area: {max: 16384}}
        else: unknown
      - {id: rank-5, when: {in0.rank: {min: 5}}, require: {area: {max: 16384}}, else: unknown}
  Hardmax:
    limits: [{id: axis, require: {in0.rank: 4, axis: 1}, else: fallback}]

  # Convolution, pooling and products
  Conv:
    inserts:
      - id: wide-padding
        layer: Pad
        when: {largest_pad: {min: 16}}
        unless: {in0.dim1: {multiple_of: 8}}
      - id: wide-kernel
        layer: Pad
        when: {largest_pad: {min: 1, max: 15}, largest_kernel: {min: 17}}
        unless: {in0.dim1: {multiple_of: 8}}
      - id: wide-padding-int8
        layer: Pad
        when: {dtype: int8, largest_pad: {min: 16}, in0.dim1: {multiple_of: 8}}
        unless: {in0.dim1: {multiple_of: 16}}
  ConvTranspose:
    limits: [{id: stride, require: {attr.strides: [1, 2, 4, 8]}, else: fallback}]
  MaxPool:
    limits:
      - {id: indices, require: {outputs.count: 1}, else: fallback}
      - {id: three-axes, require: {in0.rank: {max: 4}}, else: unknown}
      - id: kernel
        when: {area.out: {min: 2}}
        unless: {window.is_square: true, attr.strides: 1}
        require: {attr.kernel_shape: {max: 8}}
        else: fallback
        why: The NPU takes a larger MaxPool window only if it is square with stride 1, or covers the input.
  AveragePool:
    limits:
      - id: padding-not-counted
        when: {attr.count_include_pad: 0}
        require: {window.overhangs: false, attr.pads: 0}
        else: fallback
        why: The NPU cannot leave padding out of an average.
        fix: Export with count_include_pad=True, if the model tolerates it.
  GlobalAveragePool: native
  GlobalMaxPool: native
  MatMul:
    inserts:
      - {id: many-rows, layer: Transpose, when: {in0.dim-2: {min: 8193}, flattened: false}}
      - {id: long-rows, layer: Transpose, when: {in0.dim-1: {min: 8193}, in0.dim-2: {min: 2}, in1.const: true}}
    limits:
      - {id: rank-5-batch, when: {out0.rank: {min: 5}}, require: {out0.dim0: 1}, else: unknown}
  Gemm:
    limits: [{id: variable-weights, unless: {in0.dim0: 1}, require: {in1.const: true}, else: unknown}]
  Einsum: native
  LSTM: &recurrent
    limits:
      - id: batch
        unless: {in0.dim1: 1}
        require: {in0.dim1: {multiple_of: 4}}
        else: unknown
        why: For other batches the compiler adds a Pad, which runs on the CPU at some lengths of sequence.
      - {id: layout, require: {attr.layout: 0}, else: unknown}
      - {id: variable-weights, when: {dtype: int8}, require: {in1.const: true}, else: unsupported}
  GRU: *recurrent

  # Normalisation and reduction
  BatchNormalization:
    limits: [{id: variable-parameters, require: {variables.count: 1}, else: unknown}]
  LayerNormalization:
    limits: [{id: variable-parameters, require: {variables.count: 1}, else: fallback}]
    inserts:
      - {id: long-rows, layer: Transpose, when: {in0.dim-1: {min: 8193}, axis.from_end: -1}}
      - {id: many-rows, layer: Transpose, when: {in0.rank: [2, 3], in0.dim-2: {min: 8193}, flattened: false}}
  InstanceNormalization:
    inserts:
      - {id: many-channels, layer: Transpose, when: {in0.rank: 3, in0.dim1: {min: 8193}}}
      - {id: long-rows, layer: Transpose, when: {in0.rank: 3, in0.dim2: {min: 8193}}}
      - {id: large-image, layer: Transpose, when: {in0.rank: 4, dtype: fp16, area: {min: 65537}}}
      - {id: large-image-int8, layer: Transpose, when: {in0.rank: 4, dtype: int8, area: {min: 16385}}}
  LpNormalization: native
  ReduceL2:
    limits: [*float_build]
  ReduceMean: native
  ReduceSum:
    limits: [{id: variable-axes, require: {in1.const: true}, else: unsupported}]
    inserts:
      - {id: long-rows, layer: Transpose, when: {in0.rank: 3, axis: 2, axis.size: {min: 8193}}}

  # Resizing and padding
  Resize:
    limits:
      - id: cubic
        require: {attr.mode: [nearest, linear], in0.rank: {max: 4}}
        else: unsupported
        why: The compiler crashes on a cubic Resize, and on one of rank 5.
      - id: linear-factor
        when: {attr.mode: linear}
        unless: {attr.coordinate_transformation_mode: align_corners}
        require: {factor: {multiple_of: 1, max: 64}}
        else: fallback
      - id: align-corners
        when: {attr.mode: linear, attr.coordinate_transformation_mode: align_corners}
        require: {factor.corners: {multiple_of: 1}}
        else: fallback
        why: With align_corners, the NPU takes a linear Resize only if the new grid lines up with the old one.
        fix: Export with align_corners=False.
      - id: nearest-factor
        when: {attr.mode: nearest, in0.rank: 4, out0.dim2: {min: 65}, out0.dim3: {min: 65}}
        require: {scale.denominator: {max: 7}, scale.h: {max: 64}}
        else: fallback
  Upsample: native
  Pad:
    limits:
      - {id: variable-pads, require: {in1.const: true}, else: unsupported}
      - id: form
        require: {attr.mode: [constant, reflect, edge], attr.pads: {min: 0}, in3.present: false}
        else: fallback
      - {id: batch, when: {padded_axis: 0}, require: {attr.mode: constant}, else: fallback}
      - id: long-signal
        when: {in0.rank: 3, in0.dim0*dim1: 1}
        require: {in0.dim2: {max: 511}}
        else: fallback
      - id: channels
        when: {attr.mode: constant, padded_axis: {min: 2}, in0.rank: {min: 3}}
        unless: {in0.rank: 3, in0.dim0*dim1: 1}
        require: {in0.dim1: {multiple_of: 8}}
        else: fallback
      - id: channels-int8
        when: {attr.mode: constant, padded_axis: {min: 2}, in0.rank: {min: 3}, dtype: int8}
        unless: {in0.rank: 3, in0.dim0*dim1: 1}
        require: {in0.dim1: {multiple_of: 16}}
        else: fallback
      - id: padded-channels
        when: {padded_axis.first: 1, in0.rank: {min: 3}}
        unless: &pad_by_conv {padded_axis: 1, attr.pads.1: {min: 1}, in0.dim1: {max: 511}}
        require: {attr.mode: constant, in0.dim1: {multiple_of: 8}, attr.pads.1: {multiple_of: 8}}
        else: fallback
      - id: padded-channels-int8
        when: {padded_axis.first: 1, in0.rank: {min: 3}, dtype: int8}
        unless: *pad_by_conv
        require: {in0.dim1: {multiple_of: 16}, attr.pads.1: {multiple_of: 16}}
        else: fallback
      - {id: rank-2, when: {attr.mode: constant}, require: {in0.rank: {min: 3}}, else: fallback}

  # Data movement
  Concat:
    limits:
      - id: many-channels
        when: {axis: 1, in0.rank: {min: 3}, out0.dim1: {min: 8192}}
        require: {in0.dim1: {multiple_of: 8}}
        else: fallback
      - id: many-channels-int8
        when: {axis: 1, in0.rank: {min: 3}, out0.dim1: {min: 8192}, dtype: int8}
        require: {in0.dim1: {multiple_of: 16}}
        else: fallback
  DepthToSpace:
    limits: [{id: block, require: {attr.blocksize: [2, 4, 8]}, else: fallback}]
  DequantizeLinear:
    limits: [&constant_in1 {id: variable-operand, require: {in1.const: true}, else: unsupported}]
  QuantizeLinear: native
  Expand:
    limits:
      - *constant_in1
      - &grown_batch
        id: batch
        when: {grown_axis: 0, grown_from: 1, out0.rank: {min: 3}, in0.dim1*dim-2: {min: 2}}
        require: {out0.dim0: 1}
        else: fallback
  Flatten: native
  Gather: &gather
    limits:
      - id: variable-indices
        require: {in1.const: true}
        else: fallback
        fix: For an embedding, look the rows up in the application and pass them in.
      - {id: booleans, require: {in0.dtype: {not_in: [bool]}}, else: fallback}
  GatherElements: *gather
  Reshape:
    limits: [*constant_in1]
  Slice:
    limits:
      - {id: variable-range, require: {variables.count: 1}, else: unsupported}
      - {id: step, unless: {attr.steps: -1, axis.from_end: -1}, require: {attr.steps: 1}, else: fallback}
  Split: native
  Squeeze: native
  Unsqueeze: native
  Tile:
    limits:
      - *grown_batch
      - {id: rank, unless: {grown_from: 1}, require: {in0.rank: 4, grown_axis.count: 1}, else: fallback}
      - {id: channels, when: {grown_axis: 1, in0.dim1: {min: 2}}, require: {in0.dim1: {multiple_of: 8}}, else: fallback}
      - id: channels-int8
        when: {grown_axis: 1, in0.dim1: {min: 2}, dtype: int8}
        require: {in0.dim1: {multiple_of: 16}}
        else: fallback
  Transpose:
    limits:
      - {id: area, when: {perm: "0,2,1,3", dtype: fp16}, require: {area: {max: 8192}}, else: fallback}
      - {id: area-int8, when: {perm: ["0,2,1,3", "0,3,1,2"], dtype: int8}, require: {area: {max: 16384}}, else: fallback}
      - id: channels-last
        when: {perm: "0,2,3,1", dtype: fp16}
        require: {in0.dim1: {max: 8192}, in0.dim3: {max: 8192}, in0.dim1*dim3: {max: 65536}}
        else: fallback
      - id: channels-last-int8
        when: {perm: "0,2,3,1", dtype: int8}
        require: {in0.dim1: {max: 16384}, in0.dim3: {max: 8192}, in0.dim1*dim3: {max: 131072}}
        else: fallback
      - id: rows-and-columns
        when: {perm: "0,1,3,2", in0.dim2: {min: 2}}
        require: {in0.dim3: {max: 1024}, in0.dim2: {max: 8192}}
        else: fallback
      - id: swap
        when: {perm: &swaps ["0,2,1", "0,3,2,1"], flattened: false}
        require: {in0.dim1: {max: 8192}, area: {max: 65536}}
        else: fallback
      - id: swap-unaligned
        when: {perm: *swaps, flattened: false, dtype: fp16}
        unless: {in0.dim1: {multiple_of: 8}}
        require: {area: {max: 8192}}
        else: fallback
      - id: swap-unaligned-int8
        when: {perm: *swaps, flattened: false, dtype: int8}
        unless: {in0.dim1: {multiple_of: 16}}
        require: {area: {max: 16384}, in0.dim-1: {max: 8192}}
        else: fallback
      - {id: matrix, when: {in0.rank: 2}, require: {in0.dims: {max: 8192}}, else: fallback}

  # Always on the CPU
  And: fallback
  ArgMax: fallback
  ArgMin: fallback
  Cos: fallback
  Equal: fallback
  Exp: fallback
  Floor: fallback
  GatherND: fallback
  Greater: fallback
  GreaterOrEqual: fallback
  LRN: fallback
  Less: fallback
  LessOrEqual: fallback
  Log: fallback
  LogSoftmax: fallback
  MaxRoiPool: fallback
  MaxUnpool: fallback
  Mod: fallback
  Not: fallback
  OneHot: fallback
  Reciprocal: fallback
  ReduceMax: fallback
  ReduceMin: fallback
  ReverseSequence: fallback
  Round: fallback
  ScatterND: fallback
  Sin: fallback
  SpaceToDepth: fallback
  RoiAlign:
    placement: fallback
    limits: [{id: mode, require: {attr.mode: avg}, else: unsupported, evidence: documented}]
  TopK:
    placement: fallback
    limits: [*constant_in1]

  # Built, but with no kernel on the board
  Acos: &builds_only {placement: unsupported, why: *no_kernel}
  Acosh: *builds_only
  Asin: *builds_only
  Asinh: *builds_only
  Atan: *builds_only
  Atanh: *builds_only
  Bernoulli: *builds_only
  BitShift: *builds_only
  BitwiseAnd: *builds_only
  BitwiseNot: *builds_only
  BitwiseOr: *builds_only
  BitwiseXor: *builds_only
  CastLike: *builds_only
  Ceil: *builds_only
  Celu: *builds_only
  CenterCropPad: *builds_only
  Col2Im: *builds_only
  Compress: *builds_only
  Cosh: *builds_only
  DFT: *builds_only
  DeformConv: *builds_only
  Det: *builds_only
  GlobalLpPool: *builds_only
  GridSample: *builds_only
  GroupNormalization: *builds_only
  IsInf: *builds_only
  IsNaN: *builds_only
  LpPool: *builds_only
  MatMulInteger: *builds_only
  Mean: *builds_only
  MeanVarianceNormalization: *builds_only
  Multinomial: *builds_only
  NegativeLogLikelihoodLoss: *builds_only
  Or: *builds_only
  RNN: *builds_only
  ReduceL1: *builds_only
  ReduceLogSum: *builds_only
  ReduceLogSumExp: *builds_only
  ReduceProd: *builds_only
  ReduceSumSquare: *builds_only
  STFT: *builds_only
  Scan: *builds_only
  Scatter: *builds_only
  ScatterElements: *builds_only
  Selu: *builds_only
  Shrink: *builds_only
  Sign: *builds_only
  Sinh: *builds_only
  SoftmaxCrossEntropyLoss: *builds_only
  Softsign: *builds_only
  Tan: *builds_only
  TfIdfVectorizer: *builds_only
  Trilu: *builds_only
  Xor: *builds_only
  Mish:
    placement: unsupported
    why: *no_kernel
    fix: Export at opset 17 or lower, where Mish is written out as x * Tanh(Softplus(x)) and stays on the NPU.

  # Refused
  DynamicQuantizeLinear: unsupported
  If: unsupported
  Loop: unsupported
  NonZero: unsupported
  Optional: unsupported
  OptionalGetElement: unsupported
  OptionalHasElement: unsupported
  Range: unsupported
  SequenceConstruct: unsupported
  Unique: unsupported
  NonMaxSuppression:
    placement: unsupported
    fix: Export the model without its post-processing, and suppress boxes in the application.
  ConcatFromSequence: &not_imported {placement: unsupported, evidence: documented}
  ConvInteger: *not_imported
  QLinearConv: *not_imported
  QLinearMatMul: *not_imported
  SequenceAt: *not_imported
  SequenceEmpty: *not_imported
  SequenceErase: *not_imported
  SequenceInsert: *not_imported
  SequenceLength: *not_imported
  SequenceMap: *not_imported
  SplitToSequence: *not_imported
  StringNormalizer: *not_imported
