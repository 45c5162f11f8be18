"""A draft's rules text, held against its rules sentence by sentence."""
