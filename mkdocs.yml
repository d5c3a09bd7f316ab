site_name: tweens
site_description: Presentation state for games and user interfaces
strict: true
theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections]
validation:
  links:
    anchors: warn
    unrecognized_links: warn
  nav:
    omitted_files: warn
markdown_extensions:
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      toc_depth: 3
hooks: [tools/api_reference.py]
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            docstring_style: google
            filters: ["!^_"]
            inherited_members: true
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_overloads: false
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            extensions: [tools/docstring_examples.py]
nav:
  - Starting:
      - index.md
      - tutorial.md
      - moves.md
      - model-view-ticker.md
      - migrating.md
  - Guides:
      - easings.md
      - values.md
      - drivers.md
      - motions.md
      - phases.md
      - sprites.md
      - view-models.md
      - scripts.md
      - dragging.md
      - renderers.md
      - testing.md
      - notebooks.md
      - inspector.md
  - Recipes:
      - recipes/index.md
      - recipes/turns.md
      - recipes/cutscenes.md
      - recipes/movement.md
      - recipes/effects.md
      - recipes/interfaces.md
      - recipes/rules.md
      - recipes/hosts.md
  - Reference:
      - laws.md
      - details.md
      - performance.md
      - api/easing.md
      - api/tweens.md
      - api/viewmodels.md
      - architecture.md
