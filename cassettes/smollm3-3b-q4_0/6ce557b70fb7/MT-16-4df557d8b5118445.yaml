interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      a single judging at the village show, Edda''s marrow was both the heaviest entry
      in its class and the lightest. The scales were accurate. How?\nChoices: 0 =
      The marrow dried out between two judgings.; 1 = Nobody else entered that class.;
      2 = Its weight was midway between the other entries.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the scales were accurate and the marrow was weighed only
        once. Choice 1 fails, because there must have been other entries in the class.
        Choice 2 fits, because the marrow''s weight was exactly in the middle between
        the other entries. This means the heaviest entry was heavier than the marrow,
        and the lightest entry was lighter than the marrow. The answer is 2"}}],"created":1798220201,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":83,"prompt_tokens":1381,"total_tokens":1464,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-hktcKSTgy6TxBuwH95VeHnSDnTHh6wsG","timings":{"cache_n":1294,"prompt_n":87,"prompt_ms":5986.431,"prompt_per_token_ms":68.80955172413793,"prompt_per_second":14.532866076632304,"predicted_n":83,"predicted_ms":15942.946,"predicted_per_token_ms":194.42617073170732,"predicted_per_second":5.1433405093387385}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4df557d8b51184451b79ae56e984d46c66633f78422b230634626b9d540d3b84
  repeat: 0
version: 1
