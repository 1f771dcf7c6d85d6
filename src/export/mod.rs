//! A trained network as NumPy, Keras or ONNX.
