interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      morning Oona covers ten kilometres at a run. One poster stays in front of her
      throughout, she makes no turns, and her finish is also her start. How can that
      be?\nChoices: 0 = She runs on a treadmill.; 1 = She runs five kilometres out
      and five kilometres back.; 2 = She runs laps of the block where the poster hangs.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, because the poster stays in front of her throughout her run. Choice
        1 fails, because the distance covered is ten kilometres, not five. Choice
        2 fails, because the block is too small to accommodate ten kilometres. The
        answer is 0"}}],"created":1798211061,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":55,"prompt_tokens":1361,"total_tokens":1416,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-oRSfkNx1AVIwkS0ZO7DOhM8QL5cixDUg","timings":{"cache_n":1267,"prompt_n":94,"prompt_ms":6089.044,"prompt_per_token_ms":64.77706382978724,"prompt_per_second":15.437562940914862,"predicted_n":55,"predicted_ms":10757.871,"predicted_per_token_ms":199.21983333333333,"predicted_per_second":5.019580547117548}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 27aaf793fc0278dbda0a25b533fc3e835accdcfb914a2d001fcb4cb08d072422
  repeat: 0
version: 1
