# Set the CI variable OPCHECK_URL to the git URL of your copy of opcheck.
opcheck:
  image: python:3.12
  script:
    - pip install "git+$OPCHECK_URL"
    - opcheck --format html --output opcheck.html --fail-on never
    - opcheck
  artifacts:
    when: always
    expose_as: opcheck report
    paths: [opcheck.html]
