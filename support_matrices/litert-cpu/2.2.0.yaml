format: 1
version: "2.2.0"
targets:
  litert-cpu:
    chip: builtin
    dtypes: [fp32]
    quantised: [int8, int16]
    description: LiteRT's builtin CPU kernels, with no delegate
extends: "2.3.0"
