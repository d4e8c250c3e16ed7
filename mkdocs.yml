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
  - tutorial.md
  - playing.md
  - browser.md
  - engine.md
  - table.md
  - web-apps.md
  - How to:
      - how-to/deals.md
      - how-to/difficulty.md
      - how-to/front-ends.md
      - how-to/languages.md
      - how-to/daily-challenge.md
      - how-to/undo-and-saves.md
      - how-to/keeping.md
      - how-to/team-play.md
      - how-to/house-rules.md
      - how-to/solving.md
      - chances.md
      - how-to/bots.md
      - how-to/testing.md
  - The game:
      - rules/en.md
      - rules/es.md
      - rules/fr.md
      - glossary.md
  - Look up:
      - reference.md
      - formats.md
      - limits.md
      - figures.md
      - architecture.md
      - search.md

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
