format: 1
version: "2.5.0"
targets:
  rk3588-npu:
    chip: rk3588
    description: The NPU of the Rockchip RK3588 and RK3588S
    dtypes: [fp16, int8]
    quantised: [int8]
extends: "2.3.2"
remeasured: true
sources:
  measured: by compiling probes with rknn-toolkit2 2.5.0

patterns:
  gelu:
    becomes: fused::GELU
    when:
      attr.scaling: Div
      attr.exact: true
      attr.form:
        - (x*(erf+1))*0.5
        - (x*0.5)*(erf+1)
        - x*(0.5*(erf+1))
        - x*((erf+1)*0.5)
        - ((erf+1)*0.5)*x
        - (0.5*(erf+1))*x
        - 0.5*(x*(erf+1))
  layer-norm: {becomes: LayerNormalization, when: {attr.divides: [Div, 1/s]}}
  rms-norm: {becomes: fused::RMSNorm, when: {attr.divides: [Div, 1/s]}}
  clamp: {becomes: Clip}
  focus: {becomes: fused::Focus, when: {attr.order: rows-first, attr.feeds: other}}

operators:
  fused::DFL:
    limits:
      - id: compiler-crash
        when: {attr.source: Concat}
        require: {attr.result_is_sliced: false}
        else: unsupported
        why: The compiler crashes with an IndexError on this box decoder when Slices take its result apart.
        fix: Build with rknn-toolkit2 2.3.2 and check with --target rk3588-npu@2.3.2, or cut the model before the decoder.
      - {id: anchors, require: {in0.dim3: {max: 16384}}, else: unknown}
  Conv:
    limits:
      - id: pad-crash
        when: {in0.rank: 4}
        require: {attr.stored_pads: false}
        else: unknown
        why: The compiler often crashes when it merges a Pad whose sizes are an initialiser into a Conv.
        fix: Give the Conv its own padding, or build with rknn-toolkit2 2.3.2.
      - {id: long-kernel, when: {in0.rank: 3, largest_pad: {min: 16}}, require: {largest_kernel: {max: 128}}, else: unknown}
  ConvTranspose:
    limits: [{id: stride, require: {attr.strides: [1, 2, 4, 8, 16, 32]}, else: fallback}]
  CumSum:
    limits: [{id: integers, require: {in0.dtype: {not_in: [int32, int64]}}, else: fallback}]
  GridSample: fallback
  MaxPool:
    limits:
      - {id: indices, require: {outputs.count: 1}, else: fallback}
      - {id: three-axes, require: {in0.rank: {max: 4}}, else: unknown}
  Pad:
    limits:
      - {id: variable-pads, require: {in1.const: true}, else: unsupported}
      - id: form
        require: {attr.mode: [constant, reflect, edge], attr.pads: {min: 0}, in3.present: false}
        else: fallback
      - {id: batch, when: {padded_axis: 0}, require: {attr.mode: constant}, else: fallback}
      - {id: long-signal, when: {in0.rank: 3, in0.dim0*dim1: 1}, require: {in0.dim2: {max: 511}}, else: fallback}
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
  ReduceLogSumExp: fallback
