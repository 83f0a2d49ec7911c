interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ten
      metres under the sea, with her mouth full of breathing gear and no radio or
      slate, Noor tells her partner that she is cold and wants to go up. He understands
      at once. How?\nChoices: 0 = She waits until they are both back on the boat.;
      1 = She makes the hand signals that divers learn.; 2 = She speaks slowly into
      the microphone in her helmet.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. She makes the hand signals that divers learn."}}],"created":1798209250,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":184,"total_tokens":200,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-K93KgF0nslZF8YSo5fmlAHwfq39dBjny","timings":{"cache_n":84,"prompt_n":100,"prompt_ms":4851.463,"prompt_per_token_ms":48.51463,"prompt_per_second":20.61233899959662,"predicted_n":16,"predicted_ms":1652.258,"predicted_per_token_ms":110.15053333333334,"predicted_per_second":9.0784853212997}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 76aec75370ee3012c1ffb55dd8da896dd2bf29584c5c24f82347a5ec9bdadb12
  repeat: 0
version: 1
