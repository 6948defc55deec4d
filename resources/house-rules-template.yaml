# House rules for FASERIP Builder. They state only what differs from the
# rule set that they extend. The forms write here, and keep your comments.
# The manual's page on house rules has every key, with examples.
format: 1
id: %q
name: %q
extends: %q
summary: Our table's own rules.
