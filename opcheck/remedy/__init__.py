"""What to do about a finding: rewrite the model, or write the kernel."""
