site_name: baraja_solitaire
site_description: The rules of Solitaire (Klondike) on the Spanish deck, as a Python library.

theme:
  name: material
  font: false
  logo: pictures/logo.svg
  favicon: pictures/logo.svg
  palette: {primary: teal}
  features: [content.code.copy, navigation.sections]

nav:
  - index.md
  - The rules library:
      - Tutorial: tutorial.md
      - Seeds and deals: how-to/deals.md
      - House rules: how-to/house-rules.md
  - Games:
      - Undo and saves: how-to/undo-and-saves.md
      - Keeping games: how-to/keeping.md
      - Team play: how-to/team-play.md
  - Build a front end:
      - In Python: how-to/front-ends.md
      - On a web page: table.md
      - With React or Vue: web-apps.md
      - In another language: engine.md
      - On your own server: how-to/daily-challenge.md
      - Translations: how-to/languages.md
      - Testing your code: how-to/testing.md
  - The solver and the hints:
      - Solving and hints: how-to/solving.md
      - Difficulty: how-to/difficulty.md
      - Chances and mistakes: chances.md
      - Bots: how-to/bots.md
  - Games to play:
      - In a terminal or a window: playing.md
      - In a browser: browser.md
      - Rules: rules/en.md
      - Reglas: rules/es.md
      - Règles: rules/fr.md
  - Reference:
      - Public names: names.md
      - Docstrings: reference.md
      - Formats: formats.md
      - Limits and promises: limits.md
      - Figures: figures.md
      - Glossary: glossary.md
      - Architecture: architecture.md
      - The search: search.md

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            filters: ["!^_", "!^do_not_call"]
            heading_level: 3
            inherited_members: true
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_if_no_docstring: true
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
