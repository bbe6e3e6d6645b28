extends: [recommended-strict]
rules:
  # The project has not named a licence.
  info-license: off
  info-license-strict: off
