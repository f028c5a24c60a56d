appId: org.lastplateau.game
copyright: Copyright (c) 2026 The Last Plateau authors
artifactName: last-plateau-${version}-${os}-${arch}.${ext}
icon: assets/icon/icon.svg
directories:
  output: release
  buildResources: assets/icon

# The game does not update itself. Left unset, this is guessed from the git remote and from tokens in the environment.
publish: null
toolsets:
  # Its runtime is static. The default one needs libfuse2, which Ubuntu no longer installs.
  appimage: 1.0.3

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
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.strategy-games
  extendInfo:
    NSLocalNetworkUsageDescription: Last Plateau finds your friends' rooms on the local network, and lets them join yours.
    NSBonjourServices: [_last-plateau._tcp]

linux:
  # The deb needs package.json to have a `homepage`, if only an empty one.
  target: [AppImage, deb]
  executableName: last-plateau
  category: Game;StrategyGame
  maintainer: The Last Plateau authors
