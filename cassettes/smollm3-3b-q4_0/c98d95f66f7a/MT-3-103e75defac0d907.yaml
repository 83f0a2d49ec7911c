interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Only
      one islander in fifty ever uses the ferry. Yet when Corin asks two hundred islanders
      whether they use it, every one truthfully says yes. How?\nChoices: 0 = People
      said yes only to be polite to him.; 1 = He did all of his asking among passengers
      on the ferry.; 2 = Two hundred people is the island''s whole population.; 3
      = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. If the island''s population is 200 people, then asking two hundred
        islanders would mean asking everyone. They all say yes because they are the
        only ones who use the ferry."}}],"created":1798216910,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":43,"prompt_tokens":1059,"total_tokens":1102,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-FPhiVHMfSHY78zUNImW1T85gcpfcbVWq","timings":{"cache_n":964,"prompt_n":95,"prompt_ms":6334.972,"prompt_per_token_ms":66.68391578947369,"prompt_per_second":14.996119951279974,"predicted_n":43,"predicted_ms":7376.291,"predicted_per_token_ms":175.6259761904762,"predicted_per_second":5.693918528973437}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 103e75defac0d90793cd79070726281efeae08de98faa5051fddb9d4e888d5e2
  repeat: 0
version: 1
