"""One subpackage per kind of cluster. Importing any of them is free of Node until a stack is built."""
