interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A toy
      duck floats in a deep bath with its beak four centimetres above the water. Otto
      runs in three more centimetres of water. How high above the water is the beak
      now?\nChoices: 0 = Three centimetres.; 1 = Seven centimetres.; 2 = One centimetre.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        toy duck floats in a deep bath with its beak four centimetres above the water.
        Otto runs in three more centimetres of water. The new water level is four
        centimetres (from the original position) plus three centimetres (added by
        Otto) = seven centimetres. Since the beak was originally four centimetres
        above the water, and the water level has risen by three centimetres, the beak
        is now seven centimetres above the water. The answer is 1."}}],"created":1798275688,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":108,"prompt_tokens":170,"total_tokens":278,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-V4vjN6oxHPzJVD1MEecFFZWzU5xAckQ7","timings":{"cache_n":85,"prompt_n":85,"prompt_ms":2751.337,"prompt_per_token_ms":32.3686705882353,"prompt_per_second":30.894070773591164,"predicted_n":108,"predicted_ms":37449.59,"predicted_per_token_ms":349.996168224299,"predicted_per_second":2.8571741372869504}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 450eb61db6b5c9b97a2ec4af6d50bf9e5f3ea87e64fd7a789847424f9f73888f
  repeat: 0
version: 1
