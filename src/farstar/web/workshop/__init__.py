"""The workshop, where a referee generates or designs adventures in seven steps."""
