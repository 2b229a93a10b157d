extends: [recommended-strict]
telemetry: off
rules:
  # Health checks and pages have no input to get wrong.
  operation-4xx-response: off
