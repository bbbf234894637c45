"""The shared page frame, card faces and wording. Nothing here knows HTTP."""
