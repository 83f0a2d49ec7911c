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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The marrow''s weight was the lightest in its class
        at the village show, meaning it weighed less than the others. However, it
        was also the heaviest, which means it weighed more than the others. The only
        way this is possible is if the weight of the marrow was exactly the same as
        the weight of the others, making it both the lightest and heaviest. This is
        a paradox, but it is a valid solution given the constraints of the question."}}],"created":1798214600,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":103,"prompt_tokens":892,"total_tokens":995,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-DaUIPzBg5lnESh4a5ZW6WRGbMKDqlep4","timings":{"cache_n":805,"prompt_n":87,"prompt_ms":5766.328,"prompt_per_token_ms":66.27963218390805,"prompt_per_second":15.087591271256162,"predicted_n":103,"predicted_ms":26921.24,"predicted_per_token_ms":263.9337254901961,"predicted_per_second":3.7888299350252805}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 10977afa5a588e798a8542c1721ae50151a10871a07dfbc7331238323fae8824
  repeat: 0
version: 1
