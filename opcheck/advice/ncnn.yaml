- ops: ArgMax
  say: Return the scores, and pick among them in the application.
- ops: LSTM GRU RNN
  rules: [cpu-fallback]
  say: Keep the recurrent layers next to each other, so that the data crosses over only once.
- ops: DetectionOutput YoloDetectionOutput Yolov3DetectionOutput
  rules: [cpu-fallback]
  say: It ends the model, where falling back costs little.
- rules: [custom-op]
  say: >-
    Convert with built-in layers only. Or write the layer, for which `opcheck scaffold` gives the start, and
    declare it with --custom-op.
