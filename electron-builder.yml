appId: org.terrainy.editor
productName: Terrainy
icon: renderer/public/icon.png
artifactName: ${productName}-${version}-${os}-${arch}.${ext}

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
afterPack: scripts/set-fuses.js
publish: null

# Only endings that are a terrain's alone: a dump's .txt and a height map's .png are not ours to take.
fileAssociations:
  - ext: terrainy
    name: Terrainy world
    description: Terrainy world
    mimeType: application/x-terrainy
    role: Editor
  - ext: elevdump
    name: Active Worlds elevdump
    description: Active Worlds elevdump
    mimeType: application/x-elevdump
    role: Editor
  - ext: tmap
    name: Terrainy server map
    description: Terrainy server map
    mimeType: application/x-terrainy-map
    role: Viewer

linux:
  target: AppImage
  category: Graphics
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.graphics-design
  darkModeSupport: true
win:
  target: nsis
nsis:
  oneClick: false
  # electron-builder registers file associations only for an install that serves every user.
  perMachine: true
  allowToChangeInstallationDirectory: true
