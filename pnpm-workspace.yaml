packages:
  - packages/*
  - examples/*
  - bench
  - docs

engineStrict: true
confirmModulesPurge: false
allowBuilds:
  esbuild: true

# Later versions of these need Node 22.
overrides:
  "@stoplight/prism-core": 5.8.0
  "@stoplight/prism-http": 5.12.0
  "@stoplight/prism-http-server": 5.12.2
  light-my-request: 6.6.0
