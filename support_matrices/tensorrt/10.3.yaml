format: 1
version: "10.3"
aliases: [jetpack-6.1, jetpack-6.2]
targets:
  tensorrt: {description: An NVIDIA GPU through TensorRT's ONNX parser, dtypes: [fp16, fp32, int8], quantised: [int8]}
extends: "10.1"
caveat: This is the ONNX parser's source for 10.1 with the changelog up to 10.3, and was not run; the builder may refuse more.
sources: {documented: 'in onnx-tensorrt 10.1 GA, and the changelog and NvInfer.h of TensorRT 10.3'}

operators:
  Slice: native
