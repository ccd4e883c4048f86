"""What makes and checks matrices. Nothing here is imported by a check."""
