extends: [recommended-strict]
rules:
  # Redocly would close each part of a schema by itself. spec.test.js closes the whole.
  no-invalid-media-type-examples: { severity: error, allowAdditionalProperties: true }
  # The project has not named a licence.
  info-license: off
  info-license-strict: off
