interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: One
      weighing on accurate scales showed that Edda''s marrow was the lightest in its
      class at the village show, and also the heaviest. How is that possible?\nChoices:
      0 = Its weight was midway between the other entries.; 1 = The marrow dried out
      between two judgings.; 2 = Nobody else entered that class.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the weight cannot be both midway and the heaviest. Choice
        1 fails, because drying out would make it lighter, not heavier. Choice 2 fails,
        because if nobody else entered the class, it would be the only entry, so it
        cannot be both the lightest and heaviest. The answer is 3"}}],"created":1798210821,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":71,"prompt_tokens":1354,"total_tokens":1425,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-Ha1ifCjduwuUeGmbKxmF9qflTgdF38Nj","timings":{"cache_n":1267,"prompt_n":87,"prompt_ms":6732.171,"prompt_per_token_ms":77.38127586206897,"prompt_per_second":12.9230229000422,"predicted_n":71,"predicted_ms":16566.34,"predicted_per_token_ms":236.662,"predicted_per_second":4.225435431121177}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 01298b06c5cb2f3021631534515040783d46572d59497f0b3c445012deca2030
  repeat: 0
version: 1
