"""What `topbanana run` and its workers hold through an evening, and after it."""
