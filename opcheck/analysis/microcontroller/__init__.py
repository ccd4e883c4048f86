"""Will the model fit and load: its tensor arena, and the kernels that the application registers."""
