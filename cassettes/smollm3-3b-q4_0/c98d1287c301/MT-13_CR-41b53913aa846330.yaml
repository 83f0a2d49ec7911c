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
        answer is 1. Divers use specific hand signals to communicate underwater, so
        Noor would use these to tell her partner she wants to go up."}}],"created":1798211751,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":1046,"total_tokens":1079,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-NfLGhawkN7QT7PigzBF2IVZwH8rno6Mu","timings":{"cache_n":946,"prompt_n":100,"prompt_ms":6056.555,"prompt_per_token_ms":60.56555,"prompt_per_second":16.511036389498653,"predicted_n":33,"predicted_ms":6020.877,"predicted_per_token_ms":188.15240625,"predicted_per_second":5.314840346348214}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 41b53913aa84633014f002bfdb04643553641142e8277509cddb18d22778dbb9
  repeat: 0
version: 1
