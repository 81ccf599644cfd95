# Generated from _async/__init__.py by `npm run generate`. Do not edit.
