"""Terraform's native syntax, as far as a variables file may use it.

The grammar is our own, on lark, because a file that Terraform takes has to load here with the same values.
python-hcl2 (8.3) falls short of that. It rejects valid files, such as those with a comment before a value,
an accented key or `~` in an interpolation. It hands back expressions and heredocs as source text, so most
of this package would still be needed. It is also about six times slower on the largest cluster.
"""
