format: 1
version: "20261020"
targets:
  ncnn-cpu:
    description: ncnn on the CPU, with the layers of a default build
    dtypes: [fp32, fp16, int8]
    quantised: [int8]
toolchain: ncnn
reads: [ncnn]
device: CPU
evidence: measured
sources:
  measured: by loading layers in the ncnn 20261020 wheel

absent:
  custom:
    placement: unsupported
    fix: >-
      Call Net::register_custom_layer with this name before load_param. If a converter left the layer
      behind (aten::, torch., Tensor., pnnx.), replace the operation in the source model.

operators:
  AbsVal: native
  ArgMax:
    placement: unsupported
    why: ncnn has a source file for this layer, but leaves it out of its builds.
    fix: Build ncnn with -DWITH_LAYER_argmax=ON, or do this step in the application.
  BNLL: native
  BatchNorm: native
  Bias: native
  BinaryOp:
    limits: [{id: variant, require: {attr.op_type: {min: 0, max: 18}}, else: unsupported}]
  CELU: native
  Cast: native
  Clip: native
  Concat: native
  Convolution: native
  Convolution1D: native
  Convolution3D: native
  ConvolutionDepthWise:
    limits: [{id: groups, require: {group_remainder: 0}, else: unsupported}]
  ConvolutionDepthWise1D:
    limits: [{id: groups, require: {group_remainder: 0}, else: unsupported}]
  ConvolutionDepthWise3D: native
  CopyTo: native
  Crop: native
  CumulativeSum: native
  Deconvolution: native
  Deconvolution1D: native
  Deconvolution3D: native
  DeconvolutionDepthWise: native
  DeconvolutionDepthWise1D: native
  DeconvolutionDepthWise3D: native
  DeepCopy: native
  DeformableConv2D: native
  Dequantize: native
  DetectionOutput: native
  Diag: native
  Dropout: native
  ELU: native
  Einsum: native
  Eltwise:
    limits: [{id: variant, require: {attr.op_type: {min: 0, max: 2}}, else: unsupported}]
  Embed: native
  Erf: native
  Exp: native
  ExpandDims: native
  Flatten: native
  Flip:
    limits: [{id: axis-count, require: {attr.axes.length: {max: 4}}, else: unsupported}]
  Fold: native
  GELU: native
  GLU: native
  GRU: native
  Gemm: native
  GridSample:
    limits:
      - id: variant
        require: {attr.sample_type: {min: 1, max: 3}, attr.padding_mode: {min: 1, max: 3}}
        else: unsupported
  GroupNorm: native
  HardSigmoid: native
  HardSwish: native
  InnerProduct: native
  Input: native
  InstanceNorm: native
  Interp:
    limits: [{id: variant, require: {attr.resize_type: {min: 0, max: 3}}, else: unsupported}]
  InverseSpectrogram: native
  LRN:
    limits: [{id: variant, require: {attr.region_type: {min: 0, max: 1}}, else: unsupported}]
  LSTM:
    limits: [{id: variant, require: {attr.direction: {min: 0, max: 2}}, else: unsupported}]
  LayerNorm: native
  Log: native
  MVN: native
  MatMul: native
  MemoryData: native
  Mish: native
  MultiHeadAttention: native
  Noop: native
  Normalize: native
  PReLU: native
  PSROIPooling: native
  Packing: native
  Padding:
    limits: [{id: variant, require: {attr.type: {min: 0, max: 2}}, else: unsupported}]
  Permute:
    limits: [{id: variant, require: {attr.order_type: {min: 0, max: 23}}, else: unsupported}]
  PixelShuffle:
    limits: [{id: variant, require: {attr.mode: {min: 0, max: 1}}, else: unsupported}]
  Pooling:
    limits: [{id: variant, require: {attr.pooling_type: {min: 0, max: 1}}, else: unsupported}]
  Pooling1D: native
  Pooling3D: native
  Power: native
  PriorBox: native
  Proposal: native
  Quantize: native
  RMSNorm: native
  RNN: native
  ROIAlign: native
  ROIPooling: native
  ReLU: native
  Reduction:
    limits:
      - {id: variant, require: {attr.operation: {min: 0, max: 10}}, else: unsupported}
      - id: old-axis
        when: {attr.axes.length: {min: 1}}
        require: {attr.fixbug0: {not_in: [0]}}
        else: unsupported
        why: An old converter wrote this layer with axes that ncnn now counts differently, so it is refused.
        fix: Convert the model again with pnnx.
  Reorg:
    limits: [{id: variant, require: {attr.mode: {min: 0, max: 1}}, else: unsupported}]
  Requantize: native
  Reshape: native
  RotaryEmbed: native
  SDPA: native
  SELU: native
  SPP:
    placement: unsupported
    why: ncnn has a source file for this layer, but leaves it out of its builds.
    fix: Build ncnn with -DWITH_LAYER_spp=ON, or do this step in the application.
  Scale: native
  Shrink: native
  ShuffleChannel: native
  Sigmoid: native
  Slice: native
  Softmax:
    limits:
      - id: old-axis
        when: {attr.axis: {not_in: [0]}}
        require: {attr.fixbug0: {not_in: [0]}}
        else: unsupported
        why: An old converter wrote this layer with axes that ncnn now counts differently, so it is refused.
        fix: Convert the model again with pnnx.
  Softplus: native
  Spectrogram: native
  Split: native
  Squeeze: native
  StatisticsPooling: native
  Swish: native
  TanH: native
  Threshold: native
  Tile: native
  UnaryOp:
    limits: [{id: variant, require: {attr.op_type: {min: 0, max: 27}}, else: unsupported}]
  Unfold: native
  YoloDetectionOutput: native
  Yolov3DetectionOutput: native
