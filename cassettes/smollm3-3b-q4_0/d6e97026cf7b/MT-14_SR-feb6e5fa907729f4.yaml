interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A customer
      wants the word on the nose of a van to be easy for other motorists to read.
      The painter does it back to front, each letter reversed, and the customer could
      not be happier. Why?\nChoices: 0 = Drivers ahead will see it in their mirrors.;
      1 = The customer wants to keep the word a secret.; 2 = The customer is pleased
      to get a discount for the mistake.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3. The customer wants the word on the nose of a van to be easy for
        other motorists to read. The painter did it back to front, each letter reversed,
        and the customer could not be happier. This suggests that the customer was
        expecting the word to be reversed, so the painter''s mistake was actually
        a correct action according to the customer''s specifications. However, the
        given choices do not include an option that directly states this. The options
        provided do not align with the scenario described, so the correct answer is
        3, indicating that none of the provided choices are correct."}}],"created":1798209289,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":121,"prompt_tokens":186,"total_tokens":307,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-20kWhXm8NpjcDyDwwUzdoOyoEasht2vs","timings":{"cache_n":85,"prompt_n":101,"prompt_ms":5154.3,"prompt_per_token_ms":51.032673267326736,"prompt_per_second":19.595289370040547,"predicted_n":121,"predicted_ms":16854.955,"predicted_per_token_ms":140.45795833333335,"predicted_per_second":7.119568103266961}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: feb6e5fa907729f4b5a7ece17cc6b01aed74405d73c27d4a069b4a9ac226db36
  repeat: 0
version: 1
