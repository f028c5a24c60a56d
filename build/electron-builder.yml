appId: org.lastplateau.game
copyright: Copyright (c) 2026 The Last Plateau authors
artifactName: last-plateau-${version}-${os}-${arch}.${ext}
icon: assets/icon/icon.svg
directories:
  output: release
  buildResources: assets/icon

# Every library is in the bundles, and none is native.
npmRebuild: false
files:
  - dist/node
  - LICENSE
# The archive fakes `stat`, so the files that the host serves stay outside it.
extraResources:
  - from: dist/renderer
    to: renderer

electronFuses:
  runAsNode: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  enableNodeOptionsEnvironmentVariable: false
  grantFileProtocolExtraPrivileges: false
  # Playwright starts the packaged app through the inspector.
  enableNodeCliInspectArguments: true
  # Flipping a fuse breaks the signature, and Apple silicon runs nothing without one.
  resetAdHocDarwinSignature: true

win:
  target: [nsis, portable]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
portable:
  artifactName: last-plateau-${version}-portable.${ext}

mac:
  target: dmg
  category: public.app-category.strategy-games
  extendInfo:
    NSLocalNetworkUsageDescription: Last Plateau finds your friends' rooms on the local network, and lets them join yours.
    NSBonjourServices: [_last-plateau._tcp]

linux:
  target: [AppImage, deb]
  executableName: last-plateau
  category: Game;StrategyGame
  maintainer: The Last Plateau authors
