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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        1 fails, because she cannot make hand signals without a partner nearby. Choice
        2 fails, because the microphone in her helmet is not a reliable way to communicate
        underwater. The answer is 1, because Noor and her partner have learned the
        hand signals that divers use to communicate underwater."}}],"created":1798219947,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":61,"prompt_tokens":1394,"total_tokens":1455,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-GeZdodFZV5WoFVSsJKWL2KiD4DgbKScV","timings":{"cache_n":1294,"prompt_n":100,"prompt_ms":7787.095,"prompt_per_token_ms":77.87095000000001,"prompt_per_second":12.841759346714019,"predicted_n":61,"predicted_ms":17136.451,"predicted_per_token_ms":285.6075166666667,"predicted_per_second":3.5013084097751626}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 61162b401b069da77e252bb8611066ad487ceab0a42db7426ad386647ec428bb
  repeat: 0
version: 1
