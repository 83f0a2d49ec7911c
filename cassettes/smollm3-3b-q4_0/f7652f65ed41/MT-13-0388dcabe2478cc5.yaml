interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Two
      friends stand on opposite sides of a soundproof window. With no device and nothing
      written down, they gossip for an hour and miss nothing. How?\nChoices: 0 = Both
      of them are fluent in sign language.; 1 = They hold up notes to the glass.;
      2 = They shout as loudly as they can.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, because sign language allows them to communicate without any devices
        or written notes. Choice 2 fails, because shouting through a soundproof window
        would not allow them to hear each other. Choice 3 fails, because sign language
        is a valid method. The answer is 0"}}],"created":1798275324,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":59,"prompt_tokens":1328,"total_tokens":1387,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-d6lTbzcGQMWzkuPuueszas9hH0VKtKfI","timings":{"cache_n":1243,"prompt_n":85,"prompt_ms":4633.116,"prompt_per_token_ms":54.50724705882353,"prompt_per_second":18.346184295838913,"predicted_n":59,"predicted_ms":34705.889,"predicted_per_token_ms":598.3773965517241,"predicted_per_second":1.671186120603336}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0388dcabe2478cc54559bde2cfb28027e01717b3832d5f62a4e7637f8d861db8
  repeat: 0
version: 1
