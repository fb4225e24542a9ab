"""What `lambda-nli setup` adds to an environment, which pip cannot."""
