format: 1
version: "1.18.0"
targets:
  ort-mobile:
    description: ONNX Runtime's prebuilt Mobile package, on the CPU
    dtypes: [fp32]
    quantised: [int8]
# The last release of the package. Its configuration is still that of 1.10.
extends: "1.10.0"
