"""What all kinds share, whatever their cloud."""
