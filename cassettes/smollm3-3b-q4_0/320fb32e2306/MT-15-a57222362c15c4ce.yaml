interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Three
      people go into a room that was empty, and the only door stays shut all night.
      Nobody else gets in by any opening. In the morning four people come out. How?\nChoices:
      0 = One of them gave birth during the night.; 1 = A fourth person had been hiding
      in there all along.; 2 = Somebody climbed in through the window.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the room was empty and no one gave birth. Choice 1 fails,
        because the door was shut all night, so no one could hide. Choice 2 fails,
        because the problem states that the room was empty and no one else got in.
        The only way for four people to come out is if the door was not shut all night.
        However, the problem states that the door stays shut all night. The answer
        is 3."}}],"created":1798274443,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":95,"prompt_tokens":1380,"total_tokens":1475,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-GH8aV2kJOuz9URpEZt14WymN8Nx9VFJT","timings":{"cache_n":1287,"prompt_n":93,"prompt_ms":5181.482,"prompt_per_token_ms":55.71486021505376,"prompt_per_second":17.948532871483486,"predicted_n":95,"predicted_ms":51349.393,"predicted_per_token_ms":546.2701382978723,"predicted_per_second":1.8305961279814935}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a57222362c15c4cea37052c63ffebe54dc80a7f7a661fdf9edc6ee03375dbc73
  repeat: 0
version: 1
