"""The sources of the baked images in ``resources/art/``. Run ``python -m scripts.art`` to bake them again."""
