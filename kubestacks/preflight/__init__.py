"""The parts of `kubestacks preflight`, which only ever reads from the cloud."""
