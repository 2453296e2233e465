appId: org.terrainy.editor
productName: Terrainy
icon: renderer/public/icon.png

# The build bundles everything into dist and gives it a manifest with no dependencies. The root's
# manifest would be refused, because it depends on electron for the sake of `terrainy open`.
directories:
  app: dist
  output: release
files:
  - package.json
  - LICENSE
  - electron/*.cjs
  - renderer/**
  - '!node_modules/**'
npmRebuild: false

fileAssociations:
  - ext: terrainy
    name: Terrainy world
    mimeType: application/x-terrainy
    role: Editor

linux:
  target: AppImage
  category: Graphics
mac:
  target: dmg
  category: public.app-category.graphics-design
win:
  target: nsis
