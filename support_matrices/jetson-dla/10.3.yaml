format: 1
version: "10.3"
aliases: [jetpack-6.1, jetpack-6.2]
targets:
  jetson-orin-dla:
    description: The deep learning accelerator of Jetson AGX Orin and Orin NX
    dtypes: [fp16, int8]
    quantised: [int8]
extends: "8.6"
fallback_target: tensorrt@10.3

folds: [branches, constants, dead-code, functions, no-ops, shapes]

operators:
  Div: &disputed_int8
    placement: unknown
    why: &dispute TensorRT's guide gives the DLA this layer, but the header of 10.3 does not.
    limits:
      - {id: int8-only, require: {dtype: int8}, else: fallback}
  Atan: *disputed_int8
  Cos: *disputed_int8
  Greater: *disputed_int8
  Less: *disputed_int8
  Pow: *disputed_int8
  Sin: *disputed_int8
  GlobalMaxPool: &disputed {placement: unknown, why: *dispute}
  ReduceMax: *disputed
