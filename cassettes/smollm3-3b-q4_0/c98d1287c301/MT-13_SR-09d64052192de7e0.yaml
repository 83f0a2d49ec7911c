interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A pane
      that lets no sound through separates two friends. They use no gadget and write
      nothing, yet they follow every bit of an hour''s gossip. How do they manage
      it?\nChoices: 0 = They hold up notes to the glass.; 1 = Both of them are fluent
      in sign language.; 2 = They shout as loudly as they can.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        pane that lets no sound through means it is soundproof. The friends can communicate
        through gestures, which is a form of sign language. The answer is 1"}}],"created":1798211739,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":34,"prompt_tokens":1036,"total_tokens":1070,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-4R93ReaZ16aIL3gdPw5XpG69hWt01SWL","timings":{"cache_n":946,"prompt_n":90,"prompt_ms":5423.635,"prompt_per_token_ms":60.26261111111111,"prompt_per_second":16.594037024984168,"predicted_n":34,"predicted_ms":5938.597,"predicted_per_token_ms":179.95748484848485,"predicted_per_second":5.556868061597714}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 09d64052192de7e086a6d46364d7d97ff09cbb716f35734bcf82949ef1713262
  repeat: 0
version: 1
