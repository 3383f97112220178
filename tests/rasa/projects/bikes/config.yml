recipe: default.v1
language: en
pipeline:
  - name: CompactLLMCommandGenerator
  - {name: DucklingEntityExtractor, locale: en_GB, timezone: Europe/London}
policies:
  - name: FlowPolicy
  - name: IntentlessPolicy
