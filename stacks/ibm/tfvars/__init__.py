"""The input of IBM's landing zone."""
