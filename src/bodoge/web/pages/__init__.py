"""The pages that people use, in a folder for each subject."""
