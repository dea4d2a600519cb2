build:
  docker:
    web: Dockerfile
run:
  web: parlour
