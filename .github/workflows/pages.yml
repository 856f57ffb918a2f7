# Publishes the web build of the latest release. Pages refuses a deployment from a tag, and this
# workflow runs on the default branch.
name: Pages
on:
  workflow_run:
    workflows: [Release]
    types: [completed]
  workflow_dispatch:
concurrency: pages

jobs:
  publish:
    if: github.event_name == 'workflow_dispatch' || github.event.workflow_run.conclusion == 'success'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - run: gh release download --repo "$GITHUB_REPOSITORY" --pattern ninefold-web.zip
        env:
          GH_TOKEN: ${{ github.token }}
      - run: unzip ninefold-web.zip -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
